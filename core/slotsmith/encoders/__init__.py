"""Encoders: token ids in, one vector a token and one for the utterance out."""
