# One server and its database:
#   POSTGRES_PASSWORD=... docker compose up
# Two nodes, Valkey and a proxy:
#   POSTGRES_PASSWORD=... docker compose --profile cluster up proxy
name: hakem

x-settings: &settings
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/hakem
  SPRING_DATASOURCE_USERNAME: hakem
  SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  # Left empty, a random one is printed at the first start.
  HAKEM_ADMIN_PASSWORD: ${HAKEM_ADMIN_PASSWORD:-}
  # For invite links made on localhost: a container can't see its host's address.
  HAKEM_PUBLIC_URL: ${HAKEM_PUBLIC_URL:-}

x-server: &server
  build: .
  restart: unless-stopped
  stop_grace_period: 40s
  healthcheck:
    test: [CMD, curl, -fsS, "http://localhost:8080/actuator/health/readiness"]
    interval: 5s
    timeout: 3s
    start_period: 60s

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    <<: *settings
    HAKEM_RELAY_REDISURL: redis://valkey:6379
    # Only the proxy can reach a node, so the addresses that it forwards are believed.
    SERVER_FORWARDHEADERSSTRATEGY: native
  depends_on:
    postgres: {condition: service_healthy}
    valkey: {condition: service_healthy}

services:
  hakem:
    <<: *server
    environment: *settings
    ports: ["${PORT:-8080}:8080"]
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: hakem
      POSTGRES_USER: hakem
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the image's first, temporary server listens only on a Unix socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hakem]
      interval: 2s
      timeout: 3s
      retries: 30

  node-1: *node
  node-2: *node

  valkey:
    image: valkey/valkey:8
    profiles: [cluster]
    restart: unless-stopped
    # It carries only hints, so it keeps nothing.
    command: [valkey-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s
      timeout: 3s

  proxy:
    image: nginx:1.28
    profiles: [cluster]
    restart: unless-stopped
    ports: ["${PORT:-8080}:8080"]
    configs:
      - {source: proxy, target: /etc/nginx/nginx.conf}
    depends_on:
      node-1: {condition: service_healthy}
      node-2: {condition: service_healthy}
    healthcheck:
      test: [CMD, curl, -fsS, "http://localhost:8080/actuator/health/readiness"]
      interval: 5s
      timeout: 3s

configs:
  proxy:
    content: |
      worker_rlimit_nofile 40000;
      events { worker_connections 20000; }
      http {
        # Addresses may hold invites.
        access_log off;
        map $$http_upgrade $$upgrading { default upgrade; "" ""; }
        # Docker's own name server: a node that is made anew may get another address.
        resolver 127.0.0.11 valid=2s ipv6=off;
        upstream hakem {
          zone hakem 64k;
          # A node that has failed would otherwise be shunned for 10 s, while a deploy is already stopping the other.
          server node-1:8080 max_fails=0 resolve;
          server node-2:8080 max_fails=0 resolve;
          keepalive 64;
        }
        server {
          listen 8080;
          # Above Hakem's own limits, whose refusals are clearer.
          client_max_body_size 9m;
          location / {
            proxy_pass http://hakem;
            proxy_http_version 1.1;
            proxy_connect_timeout 1s;
            proxy_set_header Host $$http_host;
            proxy_set_header Upgrade $$http_upgrade;
            proxy_set_header Connection $$upgrading;
            proxy_set_header X-Forwarded-For $$remote_addr;
          }
        }
      }

volumes:
  database:
