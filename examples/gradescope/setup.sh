#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

NODE_VERSION=22.12.0
# Ubuntu's default JDK is 11, which has no records.
JDK=openjdk-21-jdk-headless
KOTLIN_VERSION=2.1.0
SOURCE=/autograder/source

apt-get update
apt-get install -y "$JDK" python3 curl ca-certificates unzip procps

# Ubuntu's own Node is too old.
processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
curl -fsSL "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-linux-$processor.tar.gz" |
  tar -xz -C /usr/local --strip-components 1
hash -r

if grep -q kotlinc "$SOURCE/assignment.json"; then
  curl -fsSL -o /tmp/kotlin.zip \
    "https://github.com/JetBrains/kotlin/releases/download/v$KOTLIN_VERSION/kotlin-compiler-$KOTLIN_VERSION.zip"
  unzip -q /tmp/kotlin.zip -d /opt
  ln -s /opt/kotlinc/bin/kotlinc /usr/local/bin/kotlinc
fi

# Clew stays beside the assignment, where the student's user cannot look, and off the PATH.
useradd --create-home student
head -c 32 /dev/urandom >"$SOURCE/secret"
npm install --prefix "$SOURCE" --ignore-scripts --cache "$SOURCE/cache" "$SOURCE/clew-maze.tgz"
"$SOURCE/node_modules/.bin/clew" --version
