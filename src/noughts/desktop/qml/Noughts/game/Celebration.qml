pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// Confetti over the board, and a new star that flies to its place. It takes no clicks.
Item {
    id: celebration

    required property Board board
    required property ResultCard resultCard
    readonly property rect area: Qt.rect(board.parent.x, board.parent.y, board.width, board.height)
    readonly property Item starPlace: App.reward?.star ? resultCard?.star ?? null : null
    // The marks of the winning line. If the winner made none, as in misère, it is all of theirs.
    readonly property var winningCells: {
        const isWinners = cell => board.cells[cell] === App.view.seats[App.view.winner]?.side;
        const inLine = board.position.lit.filter(isWinners);
        return inLine.length ? inLine : [...Array(board.size).keys()].filter(isWinners);
    }
    property real progress
    // From 0 to 1 while the winner's marks bounce, which is just after the line has been drawn.
    readonly property real bounce: stage(0.12, 0.62)
    readonly property bool starInFlight: starPlace !== null && flight < 1
    readonly property real flight: stage(0.62, 0.85)
    readonly property var colours: [Theme.red, Theme.blue, Theme.good, "#ffc933", "#f27fb2"]
    signal finished

    // How far the stage between two values of `progress` has come, from 0 to 1.
    function stage(start: real, end: real): real {
        return Math.max(0, Math.min(1, (progress - start) / (end - start)));
    }

    objectName: "celebration"

    NumberAnimation on progress {
        to: 1
        duration: 2600
        onFinished: celebration.finished()
    }
    // Each piece is thrown up from a lower corner of the board, slows in the air and drifts down.
    Repeater {
        model: 72

        Rectangle {
            required property int index
            readonly property bool fromLeft: index % 2 === 0
            readonly property real reach: 0.08 + 0.8 * Math.random()
            readonly property real rise: 0.6 + 0.65 * Math.random()
            readonly property real spin: 1400 * (Math.random() - 0.5)
            readonly property real start: 0.08 + 0.1 * Math.random()
            readonly property real time: celebration.stage(start, 1)
            readonly property real thrown: 1 - Math.exp(-6 * time)
            readonly property real across: reach * thrown + 0.02 * Math.sin(time * 11 + index)

            x: celebration.area.x + celebration.area.width * (fromLeft ? across : 1 - across)
            y: celebration.area.y + celebration.area.height * (0.95 - rise * thrown + 0.8 * time ** 1.4)
            width: Theme.px(Theme.compact ? 10 : 15)
            height: index % 3 ? width * 0.55 : width
            radius: index % 3 ? 2 : width / 2
            rotation: spin * time
            antialiasing: true
            color: celebration.colours[index % celebration.colours.length]
            opacity: Math.min(1, 4 * (1 - time))
            visible: time > 0
        }
    }
    Star {
        readonly property real eased: (1 - Math.cos(Math.PI * celebration.flight)) / 2
        readonly property real grown: celebration.stage(0.3, 0.45)
        readonly property point from: Qt.point(celebration.area.x + celebration.area.width / 2, celebration.area.y + celebration.area.height / 2)
        // The card may still be settling when the star appears, so this follows the flight.
        readonly property point to: eased && celebration.starPlace ? celebration.starPlace.mapToItem(celebration, celebration.starPlace.width / 2, celebration.starPlace.height / 2) : from

        x: from.x + (to.x - from.x) * eased - width / 2
        y: from.y + (to.y - from.y) * eased - height / 2
        size: Theme.px(Theme.compact ? 96 : 140)
        visible: celebration.starInFlight
        scale: (grown + 0.4 * Math.sin(Math.PI * grown)) * (1 - eased) + eased * (celebration.starPlace?.width ?? 0) / size
        rotation: 360 * eased - 60 * (1 - grown)
    }
}
