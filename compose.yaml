# Quintet's server on PostgreSQL, behind Caddy for TLS. docs/hosting.md says how to run it.
name: quintet

services:
  server:
    build:
      context: .
      dockerfile: Containerfile
    # It publishes no port, so only the proxy can reach it.
    command: ["--trusted-proxy", "*"]
    environment:
      DATABASE_URL: postgresql://quintet@database/quintet
      PGPASSWORD: ${QUINTET_PASSWORD:?set QUINTET_PASSWORD in .env}
    volumes:
      - data:/data
      - type: bind
        source: ./dist/web
        target: /web
        read_only: true
        bind:
          create_host_path: false
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: quintet
      POSTGRES_PASSWORD: ${QUINTET_PASSWORD:?set QUINTET_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a temporary server on the socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "quintet"]
      interval: 3s
      retries: 20
    restart: unless-stopped

  proxy:
    image: docker.io/library/caddy:2
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    depends_on: [server]
    restart: unless-stopped

configs:
  caddy:
    content: |
      ${QUINTET_DOMAIN:?set QUINTET_DOMAIN in .env} {
        reverse_proxy server:8000
      }

volumes:
  certificates:
  data:
  database:
