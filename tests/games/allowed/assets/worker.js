importScripts("helper.js");
