pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// The phones that can play as the profile, and the way to link another.
ColumnCard {
    id: card

    readonly property string owner: App.profile.name

    function refresh(): void {
        if (owner)
            App.request("ShowLinkedDevices");
    }

    visible: owner !== ""
    onOwnerChanged: Qt.callLater(refresh)
    Component.onCompleted: Qt.callLater(refresh)

    SectionHeading {
        Layout.topMargin: 0
        text: `${card.owner}'s phones`
    }
    Paragraph {
        text: `A linked phone or tablet has the same games, stars and progress. ${App.frontPage ? "This window is serving phones: the switch is on the Network page." : App.linkedDevices.length ? "To let it play, turn on Serve phones on the Network page." : "Linking one turns on Serve phones."}`
        quiet: true
    }
    Repeater {
        model: App.linkedDevices

        RowLayout {
            id: row

            required property var modelData

            spacing: Theme.gap

            GlyphDisc {
                glyph: "phone"
            }
            ColumnLayout {
                spacing: 2

                Paragraph {
                    text: row.modelData.name
                    strong: true
                }
                Paragraph {
                    text: `Linked ${row.modelData.linked}\nLast used ${row.modelData.last_used}`
                    size: Theme.small
                    quiet: true
                }
            }
            AppButton {
                text: "Unlink"
                Accessible.name: `Unlink ${row.modelData.name}, linked ${row.modelData.linked}`
                onClicked: Qt.callLater(App.send, "RevokeDevice", {id: row.modelData.id})
            }
        }
    }
    AppButton {
        text: "Link a phone"
        glyph: "phone"
        onClicked: linking.open()
    }
    LazySheet {
        id: linking
        visible: false
        source: "LinkPhoneSheet.qml"
    }
}
