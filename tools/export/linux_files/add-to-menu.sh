#!/bin/sh
# Puts Quintet in this user's menu of applications. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A value doubles its backslashes. Before that, a word of a command escapes what a shell would read.
icon=$(printf %s "$here/quintet.svg" | sed 's/\\/&&/g')
program=$(printf %s "$here/quintet" | sed 's/["`$\\]/\\&/g; s/\\/&&/g; s/%/%%/g')

mkdir -p "$menu"
{
    grep -v -e ^Exec= -e ^Icon= "$here/quintet.desktop"
    # Through sh, since a menu looks for the program before it turns %% back into %.
    printf 'Exec=sh "%s"\nIcon=%s\n' "$program" "$icon"
} >"$menu/quintet.desktop"
echo "Quintet is in the menu. To take it out, delete $menu/quintet.desktop"
