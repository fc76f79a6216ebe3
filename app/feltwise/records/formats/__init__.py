"""Hand files. A format is a folder here, and a row in `registry`.

A site's parser takes its lines from `text`, fills a `Transcript`, and hands that to `judge`.
"""
