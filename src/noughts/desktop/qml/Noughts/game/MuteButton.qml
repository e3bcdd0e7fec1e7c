import Noughts

AppButton {
    readonly property bool muted: App.sound === "off"

    text: muted ? "Turn the sound on" : "Mute"
    glyph: muted ? "muted" : "sound"
    kind: "quiet"
    iconOnly: true
    keys: "Ctrl+M"
    onClicked: App.preferences.choose("sound", muted ? "on" : "off")
}
