import { listReports } from "./report.js";
import { enhanceUploads } from "./upload.js";

if (document.querySelector("#id_file")) enhanceUploads();
if (document.querySelector(".report")) listReports();
