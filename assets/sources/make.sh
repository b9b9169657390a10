#!/usr/bin/env bash
# Makes every picture and sound in assets/. Needs rsvg-convert, ImageMagick, optipng and sox.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Pictures: twice the game size. Fewer shades make smaller files, and -nx keeps
# them 8-bit RGBA.
for svg in sources/*.svg; do
    png="$(basename "$svg" .svg).png"
    # Scaling blends in the colour of transparent pixels, so it matches the edge.
    edge='#fffff7'
    if [[ $png == scenery_space_* ]]; then edge='#4d5994'; fi
    rsvg-convert --zoom 2 "$svg" |
        convert - +dither -posterize 32 -background "$edge" -alpha background "PNG32:$png"
    optipng -quiet -o2 -nx -strip all "$png"
done
# SDL by itself reads only BMP.
for name in ball player; do convert $name.png -resize 50% -strip $name.bmp; done
# The side-scroller's sheet is typed as text, and keeps its size.
convert sources/sheet.xpm PNG32:sheet.png
optipng -quiet -o2 -nx -strip all sheet.png

# Sounds. -D turns dither off and -R makes the noise the same every time.
raw=(-t f32 -r 22050 -c 1)

# tone SECONDS WAVE PITCH [EFFECT...]: one sound that fades in and dies away.
tone() {
    sox -D -R -r 22050 -n "${raw[@]}" - synth "$1" "$2" "$3" gain -9 "${@:4}" \
        fade t 0.005 fade t 0 "$1" "$1"
}

# notes SECONDS NOTE...: one note after another.
notes() {
    for note in "${@:2}"; do tone "$1" triangle "$note"; done
}

# save NAME PEAK_DB: softens what comes in and writes NAME.wav.
save() {
    sox -D -R "${raw[@]}" - -b 16 -e signed "$1.wav" \
        highpass 60 lowpass 3500 fade t 0.002 reverse fade t 0.01 reverse norm "$2"
}

# The two sounds that play all the time are a little quieter than the rest.
tone 0.15 sine 300/680 | save jump -14
tone 0.09 sine 260/130 | save land -14
tone 0.45 triangle 200/950 tremolo 24 65 | save spring -12
sox -D -R -r 22050 -c 2 -n "${raw[@]}" - synth 1.5 pinknoise triangle 110/330 \
    gain -9 remix 1v0.75,2v0.25 lowpass 1400 tremolo 19 45 fade h 0.1 1.5 0.6 | save jetpack -12
{ tone 0.03 pinknoise 0; tone 0.04 triangle 420:240 gain -6; tone 0.14 pinknoise 0; } | save crack -12
tone 0.11 sine 1100/420 | save shoot -13
{ tone 0.08 triangle 340:120; tone 0.14 sine 420/900; } | save stomp -12
tone 0.42 triangle 560:170 tremolo 14 70 | save hurt -12
{ notes 0.2 G4 E4 D4; tone 0.6 triangle C4 tremolo 7 40; } | save game_over -12
{ notes 0.1 C5 E5 G5; notes 0.18 C6; notes 0.1 G5; notes 0.45 C6; } | save stage -12
{ notes 0.09 G4 C5 E5; notes 0.25 G5; } | save start -12
{ tone 0.06 triangle B5; tone 0.22 triangle E6; } | save coin -14

# tune NOTE...: a note lasts a quarter of a second, or from 2 to 4 quarters as in G4:2.
tune() {
    local seconds=(0 0.25 0.5 0.75 1) note pitch quarters
    for note in "$@"; do
        IFS=: read -r pitch quarters <<<"$note"
        tone "${seconds[${quarters:-1}]}" triangle "$pitch"
    done
}
melody() {
    tune E5 G5 A5 G5 E5:2 C5 D5 E5 C5 A4 C5 E5:2 D5:2 \
        F5 A5 G5 F5 C5:2 D5 F5 E5 D5 B4 D5 G5:4 \
        E5 G5 C6 G5 A5:2 G5 E5 A5 E5 C5 E5 A5:2 G5:2 \
        F5 E5 D5 F5 G5 D5 B4 D5 C5:2 G4:2 C5:4
}
bass() {
    tune C3:2 G3:2 C3:2 G3:2 A2:2 E3:2 A2:2 E3:2 F2:2 C3:2 F3:2 C3:2 G2:2 D3:2 G3:2 D3:2 \
        C3:2 G3:2 C3:2 G3:2 A2:2 E3:2 A2:2 E3:2 F2:2 C3:2 G2:2 D3:2 C3:2 G2:2 C3:4
}
# The music is 16 seconds long, and loops. It is small because it is 8-bit, at 11025 Hz.
sox -D -R -m "${raw[@]}" <(melody) "${raw[@]}" <(bass) -r 11025 -b 8 -e unsigned music.wav \
    lowpass 3000 rate norm -2
