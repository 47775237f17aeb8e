# Keeps a real site's .env, with its address and mail server, out of the test.
services:
  app:
    env_file: !reset []
    environment:
      PUBLIC_URL: http://localhost:3900
