// Sends the door's form with a progress bar. Without this script it is an ordinary form.
import { find, setText } from "../kit/page.js";
import { zipFolder } from "./zip.js";

const HAS_KEPT = ":has([name=kept-file])";
const NOT_SENT = "The site did not confirm the upload. What you typed is still here, so try again.";

/** @param {string} id */
const fileField = (id) => /** @type {HTMLInputElement} */ (find(`#id_${id}`));

/** Less what the site would drop from a folder, such as `.git`. @param {HTMLInputElement} field */
function filesIn(field) {
  const junk = new RegExp(`/(${field.dataset.junk})(/|$)`);
  return Array.from(field.files ?? []).filter((file) => !junk.test(file.webkitRelativePath));
}

/** Before they are sent, which on a phone could take minutes. @param {HTMLInputElement} field */
function refusePastLimits(field) {
  const { limit, tooLarge = "", fileLimit, tooMany = "" } = field.dataset;
  const files = filesIn(field);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  field.setCustomValidity("");
  if (size > Number(limit)) field.setCustomValidity(tooLarge);
  if (files.length > Number(fileLimit)) field.setCustomValidity(tooMany);
  field.reportValidity();
}

/** @param {HTMLInputElement} field */
function noteChoice(field) {
  const other = { id_file: "folder", id_folder: "file" }[field.id];
  if (other) {
    fileField(other).value = "";
    fileField(other).setCustomValidity("");
  }
  refusePastLimits(field);
}

/** @param {string} words @param {number} [share] */
function showProgress(words, share) {
  find(".progress").hidden = false;
  setText(find("#progress-words"), words);
  const bar = find("progress");
  if (share === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(share));
}

/** `fetch` cannot tell how much has been sent. @param {FormData} fields */
function post(fields) {
  const request = new XMLHttpRequest();
  request.open("POST", location.pathname);
  request.setRequestHeader("X-Requested-With", "XMLHttpRequest");
  request.responseType = "document";
  request.upload.onprogress = ({ loaded, total }) => showProgress("Uploading…", loaded / total);
  request.upload.onload = () => showProgress("Unpacking…");
  request.send(fields);
  return /** @type {Promise<XMLHttpRequest>} */ (
    new Promise((resolve) => request.addEventListener("loadend", () => resolve(request)))
  );
}

/** @param {HTMLFormElement} form */
async function upload(form) {
  const fields = new FormData(form);
  const folder = filesIn(fileField("folder"));
  if (folder.length) {
    fields.set("file", await zipFolder(folder, (share) => showProgress("Packing…", share)));
  }
  const answer = await post(fields);
  const refused = answer.response?.getElementById(form.id);
  if (refused) {
    form.replaceWith(refused);
    makeReady();
    find(".errornote").focus();
  } else if (answer.status === 200 || answer.status === 204) {
    // On to the preview, or to the sign-in page.
    location.assign(answer.getResponseHeader("Location") ?? answer.responseURL);
  } else {
    throw new Error(answer.response?.querySelector(".refusal")?.textContent ?? NOT_SENT);
  }
}

/** @param {SubmitEvent} event */
async function sendWithProgress(event) {
  const form = find("#door-form");
  const hasGame = fileField("file").value || fileField("folder").value || form.matches(HAS_KEPT);
  if (event.target !== form || !hasGame) return;
  event.preventDefault();
  form.inert = true;
  showProgress("Uploading…");
  try {
    await upload(/** @type {HTMLFormElement} */ (form));
  } catch (fault) {
    showProgress(/** @type {Error} */ (fault).message, 0);
    form.inert = false;
  }
}

function makeReady() {
  find("#door-form").inert = false;
  find(".folder").hidden = false;
  find(".progress").hidden = true;
}

export function enhanceUploads() {
  makeReady();
  // Back can bring the page again as it was left, in mid-upload.
  addEventListener("pageshow", ({ persisted }) => persisted && makeReady());
  document.addEventListener("submit", sendWithProgress);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "file") noteChoice(target);
  });
}
