import { type Transport, TransportError } from '../model';

/** Posts each file as multipart form data. */
export function xhrTransport(url: string, field = 'file'): Transport {
  return (file, progress, signal) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      const body = new FormData();
      body.append(field, file);
      request.upload.onprogress = (event) => progress(Math.min(event.loaded, file.size));
      request.onloadend = () => {
        if (request.status >= 200 && request.status < 300) resolve();
        else reject(new TransportError(request.status));
      };
      signal.addEventListener('abort', () => request.abort());
      request.open('POST', url);
      request.send(body);
    });
}
