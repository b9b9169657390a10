//! A key, by its place on the keyboard.

/// Each key has its variant, its number in the USB standard, and the name that SDL shows.
macro_rules! scancodes {
    ($($variant:ident $number:literal $name:literal,)*) => {
        #[repr(i32)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Scancode {
            $($variant = $number,)*
        }

        const ALL: &[Scancode] = &[$(Scancode::$variant,)*];

        impl Scancode {
            pub fn name(self) -> &'static str {
                match self {
                    $(Scancode::$variant => $name,)*
                }
            }
        }
    };
}

impl Scancode {
    pub fn from_i32(number: i32) -> Option<Scancode> {
        ALL.binary_search_by_key(&number, |&key| key as i32).ok().map(|index| ALL[index])
    }

    pub fn from_name(name: &str) -> Option<Scancode> {
        ALL.iter().copied().find(|key| !name.is_empty() && key.name().eq_ignore_ascii_case(name))
    }
}

impl std::fmt::Display for Scancode {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

scancodes! {
    A 4 "A", B 5 "B", C 6 "C", D 7 "D", E 8 "E", F 9 "F", G 10 "G", H 11 "H", I 12 "I", J 13 "J",
    K 14 "K", L 15 "L", M 16 "M", N 17 "N", O 18 "O", P 19 "P", Q 20 "Q", R 21 "R", S 22 "S",
    T 23 "T", U 24 "U", V 25 "V", W 26 "W", X 27 "X", Y 28 "Y", Z 29 "Z", Num1 30 "1", Num2 31 "2",
    Num3 32 "3", Num4 33 "4", Num5 34 "5", Num6 35 "6", Num7 36 "7", Num8 37 "8", Num9 38 "9",
    Num0 39 "0", Return 40 "Return", Escape 41 "Escape", Backspace 42 "Backspace", Tab 43 "Tab",
    Space 44 "Space", Minus 45 "-", Equals 46 "=", LeftBracket 47 "[", RightBracket 48 "]",
    Backslash 49 "\\", NonUsHash 50 "#", Semicolon 51 ";", Apostrophe 52 "'", Grave 53 "`",
    Comma 54 ",", Period 55 ".", Slash 56 "/", CapsLock 57 "CapsLock", F1 58 "F1", F2 59 "F2",
    F3 60 "F3", F4 61 "F4", F5 62 "F5", F6 63 "F6", F7 64 "F7", F8 65 "F8", F9 66 "F9",
    F10 67 "F10", F11 68 "F11", F12 69 "F12", PrintScreen 70 "PrintScreen",
    ScrollLock 71 "ScrollLock", Pause 72 "Pause", Insert 73 "Insert", Home 74 "Home",
    PageUp 75 "PageUp", Delete 76 "Delete", End 77 "End", PageDown 78 "PageDown", Right 79 "Right",
    Left 80 "Left", Down 81 "Down", Up 82 "Up", NumLockClear 83 "Numlock", KpDivide 84 "Keypad /",
    KpMultiply 85 "Keypad *", KpMinus 86 "Keypad -", KpPlus 87 "Keypad +",
    KpEnter 88 "Keypad Enter", Kp1 89 "Keypad 1", Kp2 90 "Keypad 2", Kp3 91 "Keypad 3",
    Kp4 92 "Keypad 4", Kp5 93 "Keypad 5", Kp6 94 "Keypad 6", Kp7 95 "Keypad 7", Kp8 96 "Keypad 8",
    Kp9 97 "Keypad 9", Kp0 98 "Keypad 0", KpPeriod 99 "Keypad .", NonUsBackslash 100 "",
    Application 101 "Application", Power 102 "Power", KpEquals 103 "Keypad =", F13 104 "F13",
    F14 105 "F14", F15 106 "F15", F16 107 "F16", F17 108 "F17", F18 109 "F18", F19 110 "F19",
    F20 111 "F20", F21 112 "F21", F22 113 "F22", F23 114 "F23", F24 115 "F24",
    Execute 116 "Execute", Help 117 "Help", Menu 118 "Menu", Select 119 "Select", Stop 120 "Stop",
    Again 121 "Again", Undo 122 "Undo", Cut 123 "Cut", Copy 124 "Copy", Paste 125 "Paste",
    Find 126 "Find", Mute 127 "Mute", VolumeUp 128 "VolumeUp", VolumeDown 129 "VolumeDown",
    KpComma 133 "Keypad ,", KpEqualsAS400 134 "Keypad = (AS400)", International1 135 "",
    International2 136 "", International3 137 "", International4 138 "", International5 139 "",
    International6 140 "", International7 141 "", International8 142 "", International9 143 "",
    Lang1 144 "", Lang2 145 "", Lang3 146 "", Lang4 147 "", Lang5 148 "", Lang6 149 "",
    Lang7 150 "", Lang8 151 "", Lang9 152 "", AltErase 153 "AltErase", SysReq 154 "SysReq",
    Cancel 155 "Cancel", Clear 156 "Clear", Prior 157 "Prior", Return2 158 "Return",
    Separator 159 "Separator", Out 160 "Out", Oper 161 "Oper", ClearAgain 162 "Clear / Again",
    CrSel 163 "CrSel", ExSel 164 "ExSel", Kp00 176 "Keypad 00", Kp000 177 "Keypad 000",
    ThousandsSeparator 178 "ThousandsSeparator", DecimalSeparator 179 "DecimalSeparator",
    CurrencyUnit 180 "CurrencyUnit", CurrencySubUnit 181 "CurrencySubUnit",
    KpLeftParen 182 "Keypad (", KpRightParen 183 "Keypad )", KpLeftBrace 184 "Keypad {",
    KpRightBrace 185 "Keypad }", KpTab 186 "Keypad Tab", KpBackspace 187 "Keypad Backspace",
    KpA 188 "Keypad A", KpB 189 "Keypad B", KpC 190 "Keypad C", KpD 191 "Keypad D",
    KpE 192 "Keypad E", KpF 193 "Keypad F", KpXor 194 "Keypad XOR", KpPower 195 "Keypad ^",
    KpPercent 196 "Keypad %", KpLess 197 "Keypad <", KpGreater 198 "Keypad >",
    KpAmpersand 199 "Keypad &", KpDblAmpersand 200 "Keypad &&", KpVerticalBar 201 "Keypad |",
    KpDblVerticalBar 202 "Keypad ||", KpColon 203 "Keypad :", KpHash 204 "Keypad #",
    KpSpace 205 "Keypad Space", KpAt 206 "Keypad @", KpExclam 207 "Keypad !",
    KpMemStore 208 "Keypad MemStore", KpMemRecall 209 "Keypad MemRecall",
    KpMemClear 210 "Keypad MemClear", KpMemAdd 211 "Keypad MemAdd",
    KpMemSubtract 212 "Keypad MemSubtract", KpMemMultiply 213 "Keypad MemMultiply",
    KpMemDivide 214 "Keypad MemDivide", KpPlusMinus 215 "Keypad +/-", KpClear 216 "Keypad Clear",
    KpClearEntry 217 "Keypad ClearEntry", KpBinary 218 "Keypad Binary", KpOctal 219 "Keypad Octal",
    KpDecimal 220 "Keypad Decimal", KpHexadecimal 221 "Keypad Hexadecimal", LCtrl 224 "Left Ctrl",
    LShift 225 "Left Shift", LAlt 226 "Left Alt", LGui 227 "Left GUI", RCtrl 228 "Right Ctrl",
    RShift 229 "Right Shift", RAlt 230 "Right Alt", RGui 231 "Right GUI", Mode 257 "ModeSwitch",
    AudioNext 258 "AudioNext", AudioPrev 259 "AudioPrev", AudioStop 260 "AudioStop",
    AudioPlay 261 "AudioPlay", AudioMute 262 "AudioMute", MediaSelect 263 "MediaSelect",
    Www 264 "WWW", Mail 265 "Mail", Calculator 266 "Calculator", Computer 267 "Computer",
    AcSearch 268 "AC Search", AcHome 269 "AC Home", AcBack 270 "AC Back",
    AcForward 271 "AC Forward", AcStop 272 "AC Stop", AcRefresh 273 "AC Refresh",
    AcBookmarks 274 "AC Bookmarks", BrightnessDown 275 "BrightnessDown",
    BrightnessUp 276 "BrightnessUp", DisplaySwitch 277 "DisplaySwitch",
    KbdIllumToggle 278 "KBDIllumToggle", KbdIllumDown 279 "KBDIllumDown",
    KbdIllumUp 280 "KBDIllumUp", Eject 281 "Eject", Sleep 282 "Sleep", App1 283 "App1",
    App2 284 "App2", Num 512 "",
}
