<level xmlns:h="http://www.w3.org/1999/xhtml"><h:pre id="report"/><h:script src="tries.js"/></level>
