import QtQuick
import QtQuick.Layouts
import Noughts

// The profile that is playing. Its marks are in sight, and the rest is behind buttons.
ColumnCard {
    id: card

    signal edited
    signal renameWanted
    signal passwordWanted
    signal deletionWanted

    function edit(changes: var): void {
        if (App.send("EditProfile", changes))
            edited();
    }

    RowLayout {
        spacing: Theme.gap

        Picture {
            name: App.profile.picture
        }
        SectionHeading {
            Layout.topMargin: 0
            text: `${App.profile.name}'s mark`
        }
    }
    MarkPalette {
        label: "Favourite mark"
        value: App.profile.mark
        onPicked: mark => card.edit({mark: mark === value ? "" : mark})
    }
    ButtonRow {
        Layout.topMargin: Theme.gap

        AppButton {
            text: "Change picture"
            picture: App.profile.picture
            verticalPadding: 0
            onClicked: pictures.open()
        }
        AppButton {
            text: "Rename"
            glyph: "pencil"
            onClicked: card.renameWanted()
        }
        AppButton {
            text: App.profile.has_password ? "Change password" : "Add a password"
            glyph: "lock"
            kind: "quiet"
            onClicked: card.passwordWanted()
        }
        AppButton {
            visible: App.accounts.guest_games > 0 && !App.accounts.guest_question
            text: "Take the guest's games"
            glyph: "person"
            kind: "quiet"
            onClicked: adoption.open()
        }
        AppButton {
            text: "Delete profile"
            glyph: "bin"
            kind: "quiet"
            onClicked: card.deletionWanted()
        }
    }
    // On the page, a child looking for their tile would tap their picture here instead.
    Sheet {
        id: pictures
        title: `${App.profile.name}'s picture`

        PicturePicker {
            value: App.profile.picture
            onPicked: picture => {
                card.edit({picture});
                pictures.close();
            }
        }
    }
    Sheet {
        id: adoption
        title: "Take the guest's games?"
        action: "Move them all"
        onAccepted: {
            problem = App.request("AdoptGuestGames");
            if (!problem)
                close();
        }

        Paragraph {
            text: `Everything in the guest's history will move to ${App.profile.name}'s. This cannot be undone.`
        }
    }
}
