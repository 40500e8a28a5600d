import { createSite } from "./app.js";

const response = createSite()({ url: process.argv[2] ?? "/" });
console.log(response.body);
process.exitCode = response.status === 200 ? 0 : 1;
