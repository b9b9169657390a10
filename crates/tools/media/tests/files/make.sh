#!/usr/bin/env bash
# Makes the files that the tests convert. Needs ffmpeg and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# A second of 440 Hz, at half of full loudness.
tone() {
    ffmpeg -v error -y -f lavfi -i 'aevalsrc=0.5*sin(440*2*PI*t):s=22050:d=1' -bitexact "$@"
}
tone -b:a 32k tone.mp3
# With no header to give its length, and a loud start that makes a guess too short.
tone -q:a 9 -write_xing 0 -af 'aeval=val(0)+lt(t\,0.2)*(random(0)-0.5)' tone.vbr.mp3
tone -b:a 64k -aac_pns 0 -aac_tns 0 tone.m4a
tone -c:a libvorbis -page_duration 100000 tone.ogg
tone -c:a adpcm_ms tone.wav
tone -sample_fmt s16 tone.flac
tone -ar 8000 tone.aiff
tone -c:a alac -sample_fmt s16p tone.alac.m4a
# The same second of sound, as two streams of different rates, one after the other.
{ tone -c:a libvorbis -t 0.5 -f ogg -; tone -c:a libvorbis -t 0.5 -ar 16000 -serial_offset 1 -f ogg -; } >tone.chained.ogg
# Beside a stream of video.
tone -f lavfi -i color=s=16x16:d=1:r=2 -c:v libtheora -c:a libvorbis -f ogg tone.video.ogg
tone -c:a libopus -b:a 8k tone.opus

# Red on the left, and blue on the right.
halves=(-size 16x16 xc:red xc:blue +append +repage -strip)
for format in jpg webp bmp; do convert "${halves[@]}" -quality 95 "halves.$format"; done
convert "${halves[@]}" \( +clone -flop \) halves.gif
