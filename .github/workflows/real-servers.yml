# Runs `make test-real` on real servers. Only a person can accept Mojang's EULA, so only a person starts it.
name: Real servers

on:
  workflow_dispatch:
    inputs:
      eula:
        description: I accept the Minecraft EULA (https://aka.ms/MinecraftEULA)
        type: boolean
        default: false
      version:
        description: Minecraft version, of those that mineflayer speaks
        type: choice
        default: "1.21.11"
        options: ["1.21.11", "1.21.8", "1.21.4", "1.21.1", "1.20.6", "1.20.4", "1.20.1"]

permissions:
  contents: read

jobs:
  eula:
    runs-on: ubuntu-latest
    steps:
      - name: Stop unless the EULA is accepted
        if: ${{ !inputs.eula }}
        run: |
          echo "::error::The servers start only if you accept the Minecraft EULA. Run the workflow again with its box ticked."
          exit 1

  test:
    name: ${{ matrix.type }} ${{ inputs.version }}
    needs: eula
    if: ${{ inputs.eula }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        type: [VANILLA, PAPER, FABRIC]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"

      # The image makes up an RCON password and writes it to server.properties, which its UID lets the runner read.
      - name: Start the server
        env:
          EULA: ${{ inputs.eula }}
          TYPE: ${{ matrix.type }}
          VERSION: ${{ inputs.version }}
        run: |
          mkdir "$RUNNER_TEMP/server"
          docker run --detach --name minecraft \
            --publish 127.0.0.1:25565:25565 --publish 127.0.0.1:25575:25575 \
            --volume "$RUNNER_TEMP/server:/data" --env "UID=$(id -u)" --env "GID=$(id -g)" \
            --env EULA --env TYPE --env VERSION --env MEMORY=2G \
            --env ONLINE_MODE=false --env ENFORCE_SECURE_PROFILE=false \
            --env ENABLE_RCON=true --env BROADCAST_RCON_TO_OPS=false \
            --env LEVEL_TYPE=FLAT --env GENERATE_STRUCTURES=false --env DIFFICULTY=peaceful \
            itzg/minecraft-server:java21

      - name: Wait for RCON
        timeout-minutes: 10
        run: |
          until docker exec minecraft rcon-cli list; do
            [ "$(docker inspect --format '{{.State.Running}}' minecraft)" = true ] || exit 1
            sleep 5
          done

      - run: make test-real SERVER="$RUNNER_TEMP/server" YES=1

      - name: Show the server's log
        if: ${{ always() }}
        run: docker logs minecraft
