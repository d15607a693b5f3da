"""The link to the server: its protocol, the joint controllers and the monitor client."""
