#!/bin/sh
# Makes the four seconds of black silence that web/page_source/phone/awake.js plays. It needs ffmpeg.
# From five seconds up, Android would show a media notification.
set -eu
ffmpeg -v error -y -f lavfi -i color=black:size=16x16:rate=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 \
    -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac -b:a 8k \
    -fflags +bitexact -flags +bitexact -movflags +faststart "$(dirname "$0")/../web/page_source/awake.mp4"
