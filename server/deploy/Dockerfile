# Build it in a folder that holds the server's tarball, and only one.
FROM node:24-slim
WORKDIR /package
COPY yahtzee-elements-server-*.tgz ./
RUN npm install --global ./yahtzee-elements-server-*.tgz

WORKDIR /data
RUN chown node /data
USER node
VOLUME /data
ENV YAHTZEE_DATABASE=/data/yahtzee.db
ENV YAHTZEE_HOST=0.0.0.0
ENV YAHTZEE_PORT=8787
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.YAHTZEE_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["yahtzee-server"]
