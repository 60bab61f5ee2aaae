"""spec/, its generator, and the tool that drafts it."""
