#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

NODE_VERSION=22.12.0
SOURCE="${AUTOGRADER:-/autograder}/source"

if ! command -v javac || ! command -v python3 || ! command -v curl; then
  apt-get update
  apt-get install -y default-jdk-headless python3 curl ca-certificates
fi

# Ubuntu's own Node is too old: Clew needs 20.19 or later.
if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor >= 2019 ? 0 : 1)'; then
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  curl -fsSL "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-linux-$processor.tar.gz" |
    tar -xz -C /usr/local --strip-components 1
  hash -r
fi

npm install --global --ignore-scripts "$SOURCE/clew-maze.tgz"
clew --version
