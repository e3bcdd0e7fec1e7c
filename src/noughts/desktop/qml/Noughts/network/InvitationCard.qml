import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import Noughts

// What a guest needs to get in: a QR code, a link and a room code.
Card {
    id: invitationCard

    readonly property var squares: App.invitation?.qr ?? [[]]
    readonly property var qr: ({size: squares.length, path: squares.map((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "").join("")).join("")})

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.compact ? Theme.gap : Theme.px(24)
        spacing: Theme.compact ? 4 : Theme.px(12)

        Paragraph {
            visible: !Theme.compact
            text: "On the same network, scan this or open the link."
            horizontalAlignment: Text.AlignHCenter
            quiet: true
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.role: Accessible.Graphic
            Accessible.name: "QR code of the link"

            Rectangle {
                id: sheet

                readonly property int square: Math.max(1, Math.min(parent.width, parent.height, Theme.px(330)) / invitationCard.qr.size)

                anchors.centerIn: parent
                width: square * invitationCard.qr.size
                height: width
                color: "white"

                Shape {
                    ShapePath {
                        scale: Qt.size(sheet.square, sheet.square)
                        strokeWidth: -1
                        fillColor: Theme.blackStone

                        PathSvg {
                            path: invitationCard.qr.path
                        }
                    }
                }
            }
        }
        Paragraph {
            text: App.invitation?.link ?? ""
            size: Theme.compact ? Theme.body : Theme.title
            strong: true
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            text: `Room code ${App.invitation?.code}. ${App.invitation?.warning}`
            size: Theme.compact ? Theme.small : Theme.body
            horizontalAlignment: Text.AlignHCenter
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter

            AppButton {
                text: "Copy link"
                onClicked: App.bridge.copy_link(App.invitation.link)
            }
            AppButton {
                visible: App.invitation?.has_other_addresses ?? false
                text: "Another address"
                onClicked: App.send("OfferNextAddress")
            }
        }
    }
}
