# The full image has the compiler that better-sqlite3 needs where it finds no ready-made binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY data data
COPY migrations migrations
COPY openapi openapi
COPY src src
RUN npm ci \
    && npm prune --omit=dev --ignore-scripts \
    && cd node_modules/better-sqlite3 \
    && rm -rf deps src \
    && find build -type f ! -path build/Release/better_sqlite3.node -delete

FROM node:24-bookworm-slim
WORKDIR /app
COPY LICENSE package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/data data
COPY --from=build /app/migrations migrations
COPY --from=build /app/openapi openapi
# On PostgreSQL, lists from a read-only folder are compiled into the second.
RUN install -d -o node -g node /data /app/scrabble.db-lexicons
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 SCRABBLE_DB=/data/scrabble.db
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "dist/main.js"]
