import QtQuick
import Noughts

// Every form about an account. `purpose` says which.
Sheet {
    id: sheet

    property string purpose: "sign up"

    function ask(what: string, who: string): void {
        purpose = what;
        name.text = who;
        open();
        [name, code, old, fresh].find(field => field.visible && !field.text)?.focusInput();
    }

    title: ({"sign up": "Sign up", "log in": "Log in", "recover": "Forgotten password", "change": "Change password", "delete": "Delete account"})[purpose]
    action: ({"sign up": "Make the account", "log in": "Let me in", "recover": "Set the password", "change": "Set the password", "delete": "Delete for good"})[purpose]
    onClosed: code.text = old.text = fresh.text = again.text = ""
    onAccepted: {
        if (fresh.visible && fresh.text !== again.text)
            problem = "The two passwords differ.";
        else if (purpose === "sign up")
            problem = App.request("SignUp", {name: name.text, password: fresh.text});
        else if (purpose === "log in")
            problem = App.request("LogIn", {name: name.text, password: old.text});
        else if (purpose === "recover")
            problem = App.request("RecoverAccount", {name: name.text, recovery_code: code.text, new_password: fresh.text});
        else if (purpose === "change")
            problem = App.request("ChangePassword", {old_password: old.text, new_password: fresh.text});
        else
            problem = App.request("DeleteAccount", {password: old.text});
        if (!problem)
            close();
    }

    Paragraph {
        visible: sheet.purpose === "delete"
        text: `This deletes ${App.accounts.user.name} and their games. A game shared with someone else stays in that person's history, without the name.`
    }
    LabelledField {
        id: name
        visible: ["sign up", "log in", "recover"].includes(sheet.purpose)
        label: "Name"
    }
    LabelledField {
        id: code
        visible: sheet.purpose === "recover"
        label: "Recovery code"
    }
    LabelledField {
        id: old
        visible: sheet.purpose === "log in" || (["change", "delete"].includes(sheet.purpose) && App.accounts.user.has_password)
        label: "Password"
        secret: true
    }
    LabelledField {
        id: fresh
        visible: ["sign up", "recover", "change"].includes(sheet.purpose)
        label: "New password"
        example: "A small child may leave this empty"
        secret: true
    }
    LabelledField {
        id: again
        visible: fresh.visible
        label: "The same again"
        secret: true
    }
    AppButton {
        visible: sheet.purpose === "log in"
        text: "I forgot my password"
        kind: "quiet"
        onClicked: {
            sheet.problem = "";
            sheet.purpose = "recover";
        }
    }
}
