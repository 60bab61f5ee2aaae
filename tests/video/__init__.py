"""The video decoder and encoder."""
