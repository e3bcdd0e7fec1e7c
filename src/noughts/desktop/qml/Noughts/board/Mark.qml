pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Noughts

// A player's mark. X and O are strokes, which can draw themselves; any other is a character.
// As a stone, it is black for the side that starts, and may bear a caption.
Item {
    id: mark

    required property var sideView
    property bool drawn: false
    property real progress: 1
    readonly property string character: sideView?.mark ?? ""
    property bool faint: false
    property bool stone: false
    property bool onCard: false // beside words, and not on the board
    property string caption
    readonly property color color: Qt.tint(Theme.card, Qt.alpha(Theme.seat(sideView?.colour ?? 0), !faint ? 1 : Theme.dark ? 0.45 : 0.3))

    function outline(): string {
        const at = (x, y) => `${x * width} ${y * width}`;
        if (character === "O") {
            const turn = Math.max(0.01, progress) * Math.PI, r = 0.255;
            const arc = angle => `A${at(r, r)} 0 0 0 ${at(0.5 - r * Math.sin(angle), 0.5 - r * Math.cos(angle))}`;
            return `M${at(0.5, 0.5 - r)}${arc(turn / 2)}${arc(turn)}${arc(turn * 1.5)}${arc(turn * 2)}`;
        }
        const first = 0.46 * Math.max(0.01, Math.min(1, 2 * progress)), second = 0.46 * (2 * progress - 1);
        return `M${at(0.27, 0.27)}l${at(first, first)}` + (second > 0 ? `M${at(0.73, 0.27)}l${at(-second, second)}` : "");
    }

    Component.onCompleted: if (drawn && !Theme.still) drawing.start()

    NumberAnimation {
        id: drawing
        target: mark
        property: "progress"
        from: 0
        to: 1
        duration: Theme.slow
        easing.type: Easing.InOutQuad
    }
    Loader {
        anchors.fill: parent
        sourceComponent: mark.stone ? disc : mark.character === "X" || mark.character === "O" ? strokes : letter
    }
    Component {
        id: strokes

        Shape {
            preferredRendererType: Shape.CurveRenderer

            ShapePath {
                strokeColor: mark.color
                strokeWidth: Math.max(1.2, mark.width * 0.115)
                fillColor: "transparent"
                capStyle: ShapePath.RoundCap
                joinStyle: ShapePath.RoundJoin

                PathSvg {
                    path: mark.outline()
                }
            }
        }
    }
    Component {
        id: disc

        Item {
            Stone {
                anchors.fill: parent
                anchors.margins: Math.round(mark.width * ((mark.onCard ? 0.12 : 0.03) + (1 - mark.progress) / 10))
                black: mark.sideView?.side === "X"
                caption: mark.caption
                faint: mark.faint
                onCard: mark.onCard
            }
        }
    }
    Component {
        id: letter

        PlainText {
            text: mark.character
            color: Theme.seat(mark.sideView?.colour ?? 0)
            opacity: mark.faint ? 0.3 : 1
            size: Math.max(1, mark.width * 0.6)
            strong: true
            scale: 0.5 + mark.progress / 2
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }
    }
}
