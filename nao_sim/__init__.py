"""The embedded server, a stand-in for rcssserver3d."""
