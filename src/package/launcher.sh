#!/bin/sh
exec "$(dirname "$(readlink -f "$0")")/../lib/runtime/bin/java" @options@ -m ghostlab/ghostlab.Main "$@"
