import { area } from "./visitor.js";

const check = area("guards");

check("a redirect carries its parameter", "/objects/14", (visitor) => {
  visitor.sees({ address: "/collection/14" });
});

check("redirects chain", "/tickets", (visitor) => {
  visitor.sees({ address: "/visit", canGoBack: false });
});

check("a parent's guard covers its children", "/members/notes", (visitor) => {
  visitor.sees({ title: "Sign in" });
  visitor.press("Sign in");
  visitor.sees({ title: "My notes" });
});

check("guards run again on going back", "/members/notes", (visitor) => {
  visitor.press("Sign in");
  visitor.follow("Members");
  visitor.press("Sign out");
  visitor.back();
  visitor.sees({ title: "Sign in" });
});

check("an unsaved note holds the page until saved", "/members/notes", (visitor) => {
  visitor.press("Sign in");
  visitor.press("Write");
  visitor.follow("Home");
  visitor.sees({ title: "My notes" });
  visitor.press("Save");
  visitor.follow("Home");
  visitor.sees({ address: "/" });
});

check("an unsaved note also stops the back button", "/members", (visitor) => {
  visitor.press("Sign in");
  visitor.follow("My notes");
  visitor.press("Write");
  visitor.back();
  visitor.sees({ title: "My notes", canGoForward: false });
});
