import { HttpClient, type HttpErrorResponse, HttpEventType } from '@angular/common/http';
import { Injectable, InjectionToken, inject } from '@angular/core';
import { EMPTY, type Observable, catchError, mergeMap, of, throwError } from 'rxjs';
import { UploadBackend } from '../tokens';

export const UPLOAD_URL = new InjectionToken<string>('UPLOAD_URL');

@Injectable()
export class HttpBackend extends UploadBackend {
  private readonly http = inject(HttpClient);
  private readonly url = inject(UPLOAD_URL);

  upload(file: File): Observable<number> {
    const target = `${this.url}/${encodeURIComponent(file.name)}`;
    return this.http.put(target, file, { observe: 'events', reportProgress: true }).pipe(
      mergeMap((event) => (event.type === HttpEventType.UploadProgress ? of(event.loaded) : EMPTY)),
      catchError(({ status, statusText }: HttpErrorResponse) => throwError(() => ({ status, message: statusText }))),
    );
  }
}
