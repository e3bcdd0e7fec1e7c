import QtQuick

// Steps through a list of frames (see protocol/learn.py). One with no `seconds` stays until stopped.
Timer {
    property var frames: []
    property int index: 0
    readonly property var frame: frames[index] ?? null

    function play(list: var): void {
        frames = [];
        index = 0;
        frames = list;
        hold();
    }

    function finish(): void {
        play([]);
    }

    function hold(): void {
        stop();
        if (frame?.seconds) {
            interval = 1000 * frame.seconds;
            start();
        }
    }

    onTriggered: {
        index += 1;
        hold();
    }
}
