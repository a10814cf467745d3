"""A stand-in Minecraft server, behind `companion play` and the tests. It follows the documented behaviour."""
