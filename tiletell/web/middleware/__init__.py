"""What applies to every request: errors, languages, rate limits, security and metrics."""
