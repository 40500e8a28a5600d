import { area } from "./visitor.js";

const check = area("scroll");

check("a new page opens at the top", "/collection", (visitor) => {
  visitor.scroll(500);
  visitor.follow("Visit");
  visitor.sees({ scrollTop: 0 });
});

check("a fragment jumps to its section", "/", (visitor) => {
  visitor.follow("Step-free access");
  visitor.sees({ scrollTop: 880 });
});

check("each entry gets its position back", "/collection", (visitor) => {
  visitor.scroll(500);
  visitor.follow("Visit");
  visitor.scroll(120);
  visitor.back();
  visitor.sees({ scrollTop: 500 });
  visitor.forward();
  visitor.sees({ scrollTop: 120 });
});

check("a saved position wins over the fragment", "/visit#cafe", (visitor) => {
  visitor.scroll(60);
  visitor.follow("Home");
  visitor.scroll(10);
  visitor.back();
  visitor.sees({ scrollTop: 60 });
});
