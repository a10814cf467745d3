"""One Minecraft server, as the casino sees it."""
