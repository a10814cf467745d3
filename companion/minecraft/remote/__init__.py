"""A server's directory on another machine, over SFTP, FTPS or FTP."""
