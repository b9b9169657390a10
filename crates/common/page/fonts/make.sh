#!/usr/bin/env bash
# Cuts DejaVu Sans down to the letters that the course uses: `make.sh FOLDER_OF_TTF_FILES`.
# Any other letter comes from the reader's own fonts. It needs `pip install fonttools brotli`.
set -euo pipefail

latin=20-7E,A0-FF
signs=394,3B8,3C0,2013,2014,2018,2019,201C,201D,2022,2026,2074,2075,2212,221A,221E,2248,2264,2265
shapes=2190-2195,21BA,25A0,25B2,25B6,25B8,25BC,25C0,25C2,25CB,25CF,2713,2715,2759,275A

cut() {
  # The desktop does not kern or hint either. Names 0 and 13 are the copyright and the licence.
  pyftsubset "$1" --output-file="$(dirname "$0")/$2" --unicodes="$latin,$signs,$shapes" \
    --flavor=woff2 --no-hinting --layout-features= --drop-tables+=kern,MATH,FFTM --name-IDs=0,1,2,13
}
cut "$1/DejaVuSans.ttf" regular.woff2
cut "$1/DejaVuSans-Bold.ttf" bold.woff2
