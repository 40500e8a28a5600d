import { mergeSearch } from "../../packages/signpost/src/index.js";
import { PROGRAMME } from "../catalogue.js";
import { useParams, useRouter } from "../hooks.js";

export const HomePage = () => ({ title: "Harbour Museum", links: { "Step-free access": "/visit#access" } });

export const VisitPage = () => ({
  title: "Visit",
  text: ["Open from ten, Tuesday to Sunday.", "There is a lift to every floor.", "The café faces the quay."],
});

export const NotFoundPage = () => ({ title: "Not found" });

export const ArchivePage = () => ({ title: `Archive: ${useParams().file}` });

export function EventsPage() {
  const { year } = useParams();
  if (year) return { title: `Events in ${year}`, text: PROGRAMME[year] ?? ["Nothing planned."] };
  return {
    title: "Events",
    links: Object.fromEntries(Object.keys(PROGRAMME).map((each) => [`In ${each}`, `/events/${each}`])),
  };
}

export function GroupsPage() {
  const { visit } = useRouter();
  const { size, guided } = visit.query;
  const pounds = size * (size >= 20 ? 6 : 8) + (guided ? 40 : 0);
  return {
    title: "Group visits",
    text: [`${size} people${guided ? " with a guide" : ""}: £${pounds}`],
    links: {
      "Five more": mergeSearch(visit, { size: size + 5 }),
      [guided ? "No guide" : "Add a guide"]: mergeSearch(visit, { guided: !guided }),
    },
  };
}
