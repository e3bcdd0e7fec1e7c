import QtQuick
import Noughts
import "../format.js" as Format

// Shows `ms`, and lets it run on from the moment that it was given.
PlainText {
    id: clock

    property string label
    property var given: ({ms: 0, running: false})
    property bool down: false
    property real since: Date.now()
    property real passed: 0
    readonly property real ms: Math.max(0, given.ms + (down ? -passed : passed))
    readonly property int seconds: down ? Math.ceil(ms / 1000) : Math.floor(ms / 1000)

    text: Format.clockFace(seconds)
    font.features: ({"tnum": 1})
    Accessible.name: `${label} ${text}`
    onGivenChanged: {
        since = Date.now();
        passed = 0;
    }

    Timer {
        interval: 200
        repeat: true
        running: clock.given.running && clock.visible
        onTriggered: clock.passed = Math.max(clock.passed, Date.now() - clock.since)
    }
}
