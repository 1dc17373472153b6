FROM caddy:2.11 AS proxy
RUN chown -R 10001:10001 /data /config
COPY --chmod=644 Caddyfile /etc/caddy/Caddyfile
USER 10001:10001

FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /venv && /venv/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim AS app
RUN useradd --uid 10001 --create-home toutilix && install --directory --owner=toutilix --mode=700 /data /data/backups
COPY --from=build /venv /venv
ENV PATH=/venv/bin:$PATH PORT=8000 PYTHONUNBUFFERED=1 TOUTILIX_DATA=/data
USER toutilix
WORKDIR /data
EXPOSE 8000
CMD ["toutilix", "serve", "--lan"]
