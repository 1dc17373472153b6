"""A made-up class that uses a running server as real people do: through its pages and sockets."""
