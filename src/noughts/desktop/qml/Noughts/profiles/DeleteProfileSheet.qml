import QtQuick
import QtQuick.Layouts
import Noughts

Sheet {
    id: sheet

    // It stays as it was when the sheet opened, even if another program changes the login.
    property var person: ({name: "", picture: "", has_password: false})

    title: `Delete ${person.name}?`
    action: "Delete"
    onAboutToShow: {
        person = App.profile;
        name.focusInput();
    }
    onClosed: name.text = password.text = ""
    onAccepted: {
        problem = App.request("DeleteAccount", {name: name.text, password: password.text});
        if (!problem)
            close();
    }

    RowLayout {
        spacing: Theme.px(12)

        Picture {
            name: sheet.person.picture
            size: Theme.px(64)
        }
        Paragraph {
            text: "For a week, you can bring this profile back. Then it is erased, with its games and progress."
        }
    }
    LabelledField {
        id: name
        label: "Type the profile's name"
    }
    LabelledField {
        id: password
        visible: sheet.person.has_password
        label: "Password"
        secret: true
    }
}
