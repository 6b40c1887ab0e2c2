"""What every route is built from: requests, callers, replies, streams and the table of handlers."""
