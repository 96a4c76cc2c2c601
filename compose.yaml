# Set POSTGRES_PASSWORD and UMPIRE_API_KEYS in a .env file beside this one, then: docker compose up --build --detach
services:
  umpire:
    build: .
    restart: unless-stopped
    ports:
      - "${UMPIRE_PUBLISH:-127.0.0.1:3000}:3000"
    environment:
      DATABASE_URL: postgresql://umpire@postgres/umpire
      # Apart from the URL, so that any character may be in it.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      UMPIRE_API_KEYS: ${UMPIRE_API_KEYS:?set name=secret}
      UMPIRE_SECRET: ${UMPIRE_SECRET:-}
      UMPIRE_WEBHOOKS: ${UMPIRE_WEBHOOKS:-}
      UMPIRE_RATE_LIMIT: ${UMPIRE_RATE_LIMIT:-}
      UMPIRE_TRUST_PROXY: ${UMPIRE_TRUST_PROXY:-}
      UMPIRE_CLIENT_TIMEOUT: ${UMPIRE_CLIENT_TIMEOUT:-}
      UMPIRE_PROCESSES: ${UMPIRE_PROCESSES:-}
      UMPIRE_WORKERS: ${UMPIRE_WORKERS:-}
      UMPIRE_DATABASE_TIMEOUT: ${UMPIRE_DATABASE_TIMEOUT:-}
      UMPIRE_LOG_LEVEL: ${UMPIRE_LOG_LEVEL:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=umpire"]
      interval: 2s
      retries: 30

volumes:
  postgres:
