# A Paper server with the companion beside it. docs/servers.md has the first-run steps.
name: blackjack

services:
  minecraft:
    image: itzg/minecraft-server
    environment:
      EULA: ${EULA:?Set EULA=TRUE in deploy/.env to accept the Minecraft EULA}
      TYPE: PAPER
      # With no RCON_PASSWORD, the image puts a new one in server.properties at each start.
      # The companion reads it from there whenever it connects.
      ENABLE_RCON: "true"
      BROADCAST_RCON_TO_OPS: "false"
    ports:
      - "25565:25565" # never RCON's 25575: the companion reaches it over the project's own network
    volumes:
      - ./server:/data
    stop_grace_period: 90s # the image gives the server 60 to save, and Docker would kill it after 10
    restart: unless-stopped

  companion:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    user: "1000:1000" # the server's UID and GID, to read its files
    volumes:
      - ./server:/server:ro # the whole directory, since the server replaces latest.log daily
      - ./casino:/casino
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    stop_grace_period: 30s # for the last orders and alerts
    depends_on:
      minecraft: {condition: service_healthy}
    restart: unless-stopped
