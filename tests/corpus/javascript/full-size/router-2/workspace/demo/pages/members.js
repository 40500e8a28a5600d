import { useAccount, usePrompt, useRouter, useState } from "../hooks.js";

export function LoginPage() {
  const router = useRouter();
  const account = useAccount();
  return {
    title: "Sign in",
    buttons: {
      "Sign in"() {
        account.member = true;
        router.navigate(account.returnTo ?? "/members", { replace: true });
      },
    },
  };
}

export function MembersPage() {
  const account = useAccount();
  return {
    title: "Members",
    text: [`Notes kept: ${account.notes.length}`],
    links: { "My notes": "/members/notes" },
    buttons: { "Sign out": () => (account.member = false) },
  };
}

export function NotesPage() {
  const account = useAccount();
  const [draft, setDraft] = useState("");
  usePrompt(draft !== "", "Save your note first.");
  return {
    title: "My notes",
    text: account.notes,
    buttons: {
      Write: () => setDraft("Bring a sketchbook"),
      Save() {
        if (draft) account.notes.push(draft);
        setDraft("");
      },
    },
  };
}
