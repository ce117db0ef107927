"""The ways in which a call's audio and events travel: socket, WebRTC and telephone."""
