var p,le,ze,E,V,U,ce,R,_e,K,G,Pe,D=Symbol.for("pv"),F={},B=[],Ne=/^m(i|n|o|s|text|space)$/,de=Array.isArray,ue=B.slice,$=Object.assign;function N(t){t&&t.parentNode&&t.remove()}function W(t,e,n,s,l){var o={type:t,props:e,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:D,__v:l||++le,__i:-1,__u:0};return!l&&p.vnode&&p.vnode(o),o}function A(t){return t.children}function O(t,e){this.props=t,this.context=e,this.__g=0}function j(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&j(t.__,t.__i+1)}function ie(t){(8&t.__g||(t.__g|=8,E.push(t),U++))&&V==p.debounceRendering||((V=p.debounceRendering)||queueMicrotask)(pe)}function pe(){try{for(var t,e,n,s,l,o,a,i=1;E.length;)if(p.__k&&p.__k(),E.length>i&&E.sort(ce),t=E.shift(),i=E.length,t&&8&t.__g&&(l=t.__P)&&(s=(e=t.__v).__e,o=[],a=[],(n=$({constructor:D},e)).__v=e.__v+1,p.vnode&&p.vnode(n),Q(l,n,e,t.__n,l.namespaceURI,32&e.__u?[s]:null,o,s||j(e),32&e.__u,a),n.__v=e.__v,n.__.__k[n.__i]=n,me(o,n,a),e.__=e.__e=null,n.__e!=s))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(_){return _&&(n.__e=_.__e)})}finally{(U=E.length)&&(V||queueMicrotask)(pe)}}function fe(t,e,n,s,l,o,a,i,_,m,c){var y,g,r,d,w,f,h,u=s.__k||B;for(de(e)||(e=[e]),_=$e(n,e,u,_,f=e.length),y=0;y<f;y++)(r=n.__k[y])!=null&&(g=~r.__i&&u[r.__i]||F,r.__i=y,h=Q(t,r,g,l,o,a,i,_,m,c),d=r.__e,(g.ref!=r.ref||8&g.__u)&&(g.ref&&X(g.ref,null,r,g),r.ref&&c.push(r.ref,r.__c||d,r)),w=w||d,!(4&r.__u)||r.__v&&_&&_==g.__e&&typeof r.type=="function"?typeof r.type=="function"&&h!==void 0?_=h:d&&(_=d.nextSibling):_=ge(r,_,t,!g.__v),g.__&&(g.__=g.__e=null),r.__u&=-21);return n.__e=w,_}function $e(t,e,n,s,l){var o,a,i,_,m,c,y,g,r,d=n.length,w=d,f=0,h=0,u=t.__k=Array(l);for(o=0;o<l;o++)(a=e[o])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=u[o]=W(null,a):de(a)?a=u[o]=W(A,{children:a}):a.constructor===D&&a.__b?a=u[o]=W(a.type,a.props,a.key,a.ref,a.__v):u[o]=a,_=o+f,a.__=t,a.__b=t.__b+1,i=null,~(m=a.__i=je(a,n,_,w))&&(w--,(i=n[m])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,m==_-1?f--:m==_+1?f++:m!=_&&(m>_?f--:f++,h=1)):(~m||(l>d?f--:l<d&&f++),typeof a.type!="function"&&(a.__u|=4))):u[o]=null;if(h){for(c=[],y=[],o=0;o<l;o++)if((a=u[o])&&16&a.__u){for(f=0,g=c.length;f<g;)c[r=f+g>>1]<a.__i?f=r+1:g=r;c[f]=a.__i,y[o]=f+1}for(f=c.length;o--;)y[o]&&(y[o]==f?f--:u[o].__u|=4)}if(w)for(o=0;o<d;o++)!(i=n[o])||2&i.__u||(i.__e==s&&(s=j(i)),Z(i,i));return s}function ge(t,e,n,s){var l,o,a,i,_;if(typeof t.type=="function"){if(t.props.__P)return e;if(l=t.__k)for(o=0;o<l.length;o++)(a=l[o])&&(a.__=t,e=ge(a,e,n,!1));return e}for(e&&!e.parentNode&&(e=j(t))&&!e.parentNode&&(e=null),i=t.__e,_=e;_&&_.nodeType==8;)_=_.nextSibling;for(i!=_&&(!s&&n.moveBefore&&i.parentNode?n.moveBefore(i,e):n.insertBefore(i,e||null)),e=i;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function je(t,e,n,s){var l,o=t.key,a=t.type,i=e[n],_=i&&!(2&i.__u);if(i===null&&o==null||_&&o==i.key&&a==i.type)return n;if(s>(_?1:0)){for(l=n-1;l>=0;l--)if((i=e[l])&&!(2&i.__u)&&o==i.key&&a==i.type)return l;for(l=n+1;l<e.length;l++)if((i=e[l])&&!(2&i.__u)&&o==i.key&&a==i.type)return l}return-1}function se(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function M(t,e,n,s,l){var o,a;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof s=="string"&&(t.style.cssText=s=""),s)for(e in s)n&&e in n||se(t.style,e);if(n)for(e in n)s&&n[e]===s[e]||se(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof s=="function"||(a=G[e]||(G[e]=Ae(e)),(t.__a||(t.__a={}))[e]=K,o=e!=(e=e.replace(_e,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,a,o):t.removeEventListener(e,a,o));else{if(l=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Ae(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[R]==null)e[R]=K++;else if(e[R]<this.__a[t])return;return n(p.event?p.event(e):e)}}}function Q(t,e,n,s,l,o,a,i,_,m){var c,y,g,r,d,w,f,h,u,b,v,J,ne,re,z,oe,C,P,S=e.type;if(e.constructor!==D)return null;128&n.__u&&(_=32&n.__u,c=n.__c.__z)&&(e.__u|=_,y=o=[],c.nodeType==8?i=L(c,o):o.push(c),i=o[0]||i),(c=p.__b)&&c(e);e:if(typeof S=="function"){g=a.length;try{if(h=e.props,u=(c=S.prototype)&&c.render,b=(c=S.contextType)&&s[c.__c],v=c?b?b.props.value:c.__:s,(r=n.__c)?(e.__c=r,2&r.__g&&(r.__g|=1)):(u?e.__c=r=new S(h,v):(e.__c=r=new O(h,v),r.constructor=S,r.render=Ie),b&&b.sub(r),r.state||(r.state={}),r.__n=s,r.__g|=8,r.__h=[],r.__k=[]),u&&(r.__s||(r.__s=r.state),S.getDerivedStateFromProps&&(r.__s==r.state&&(r.__s=$({},r.__s)),$(r.__s,S.getDerivedStateFromProps(h,r.__s)))),d=r.props,w=r.state,r.__v=e,n.__c){if(h!==d&&u&&!S.getDerivedStateFromProps&&r.componentWillReceiveProps&&r.componentWillReceiveProps(h,v),e.__v==n.__v&&!(8&r.__g)||!(4&r.__g)&&r.shouldComponentUpdate&&r.shouldComponentUpdate(h,r.__s,v)===!1){e.__v!=n.__v&&(r.props=h,r.state=r.__s,r.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(x){x&&(x.__=e)}),B.push.apply(r.__h,r.__k),r.__k=[],r.__h.length&&a.push(r),i=j(n);break e}r.componentWillUpdate&&r.componentWillUpdate(h,r.__s,v),u&&r.componentDidUpdate&&r.__h.push(function(){r.componentDidUpdate(d,w,f)})}else u&&!S.getDerivedStateFromProps&&r.componentWillMount&&r.componentWillMount(),u&&r.componentDidMount&&r.__h.push(r.componentDidMount);r.context=v,r.props=h,r.__P=t,r.__g&=-5,J=p.__r,ne=u?1:25;do r.__g&=-9,J&&J(e),c=r.render(r.props,r.state=r.__s,r.context);while(8&r.__g&&--ne);u&&(B.push.apply(r.__h,r.__k),r.__k=[]),r.state=r.__s,r.getChildContext&&(s=$({},s,r.getChildContext())),u&&n.__c&&r.getSnapshotBeforeUpdate&&(f=r.getSnapshotBeforeUpdate(d,w)),re=c&&c.type===A&&c.key==null?c.props.children:c,h.__P&&(c=i,l=(t=h.__P).namespaceURI,_=o=null,n.props&&n.props.__P!=t&&(n.__k.some(function(x){x&&Z(x,x)}),n.__k=null),i=n.__k&&j(n,0)),i=fe(t,re,e,n,s,l,o,a,i,_,m),h.__P&&(e.__e=null,i=c),e.__u&=-161,y&&y.some(N),r.__h.length&&a.push(r),1&r.__g&&(r.__g&=-4)}catch(x){if(a.length=g,e.__v=null,_||o)if(x&&x.then){if(e.__u|=128|_,o){for(~(C=o.indexOf(i||void 0))||(C=o.length);(P=o[C-1])&&P.nodeType==8;)C--;for(;C<o.length;C++)if(P=o[C])if(o[C]=null,z){if(P==oe)break}else{if(P.nodeType!=8)break;P.data.startsWith("$s")&&(oe=L(z=P))}}if(!z){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;z=i}(c=L(z=e.__c.__z||(e.__c.__z=z)))?(e.__e=z,i=c):e.__e=i,i=i&&i.nextSibling}else o&&o.some(N);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(ae){ae&&(ae.__=e)}),x&&x.then||he(e),(c=n.__c)&&c.__v!=e&&((e.__c=c).__v=e),p.__e(x,e,n)}}else i=e.__e=De(n.__e,e,n,s,l,o,a,_,m,t);return(c=p.diffed)&&c(e),i}function L(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function he(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(he))}function me(t,e,n){for(var s=0;s<n.length;)X(n[s++],n[s++],n[s++]);p.__c&&p.__c(e,t),t.some(function(l){try{t=l.__h,l.__h=[],t.some(function(o){o.call(l)})}catch(o){p.__e(o,l.__v)}})}function De(t,e,n,s,l,o,a,i,_,m){var c,y,g,r,d,w,f,h,u=n.props||F,b=e.props,v=e.type;if(v=="svg"?l="http://www.w3.org/2000/svg":v=="math"?l="http://www.w3.org/1998/Math/MathML":l||(l="http://www.w3.org/1999/xhtml"),o){for(c=0;c<o.length;c++)if((d=o[c])&&(v?d.localName==v:d.nodeType==3)){t=d,o[c]=null;break}}if(!t){if(h=m.ownerDocument||document,!v)return h.createTextNode(b);t=h.createElementNS(l,v,b.is?b:m),i&&(p.__m&&p.__m(e,o),i=!1),o=null}if(v){if(m=v=="template"&&t.content||t,o=v=="textarea"&&b.defaultValue!=null?null:o&&ue.call(m.childNodes),!i&&o)for(u={},c=0;c<t.attributes.length;c++)u[(d=t.attributes[c]).name]=d.value;for(c in u)d=u[c],c=="dangerouslySetInnerHTML"?g=d:c=="children"||c in b||c=="value"&&"defaultValue"in b||c=="checked"&&"defaultChecked"in b||M(t,c,null,d,l);for(c in b)d=b[c],c=="children"?r=d:c=="dangerouslySetInnerHTML"?y=d:c=="value"?w=d:c=="checked"?f=d:i&&typeof d!="function"||u[c]===d||M(t,c,d,u[c],l);y?(i||g&&(y.__html==g.__html||y.__html==t.innerHTML)||(t.innerHTML=y.__html),e.__k=[]):(g&&(t.textContent=""),(v=="foreignObject"||l=="http://www.w3.org/1998/Math/MathML"&&Ne.test(v))&&(l="http://www.w3.org/1999/xhtml"),fe(m,r,e,n,s,l,o,a,o?o[0]:n.__k&&j(n,0),i,_),o&&o.some(N)),i&&v!="textarea"||(c="value",v=="progress"&&w==null?t.removeAttribute(c):w==null||w===t[c]&&(v!="progress"||w)||M(t,c,w,u[c],l),c="checked",f!=null&&f!=t[c]&&M(t,c,f,u[c],l))}else u===b||i&&t.data==b||(t.data=b);return t}function X(t,e,n,s){try{typeof t=="function"?e?e.__x=t(e)||1:s&&(s=s.__c||s.__e)&&(e=s.__x)&&(s.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(l){p.__e(l,n)}}function Z(t,e,n){var s,l,o,a;if(p.unmount&&p.unmount(t),!(s=t.ref)||s.current&&s.current!=t.__e||X(s,null,e,t),s=t.__c){if(s.componentWillUnmount)try{s.componentWillUnmount()}catch(i){p.__e(i,e)}s.__P=s.__n=null}if(s=t.__k)for(a=0;a<s.length;a++)s[a]&&Z(s[a],e,typeof t.type!="function"||n&&!t.props.__P);n||((s=t.__c)&&(s=s.__z)&&(l=L(s,o=[]))&&(s==t.__e&&o.some(N),N(l),N(s)),N(t.__e)),t.__e=t.__c=t.__=null}function Ie(t,e,n){return this.constructor(t,n)}function ve(t,e){var n,s,l,o;p.__&&p.__(t,e),e.nodeType==9&&(e=e.documentElement),s=(n=t&&32&t.__u)?null:e.__k,e.__k=W(A,{children:[t]}),l=[],o=[],Q(e,e.__k,s||F,F,e.namespaceURI,s?null:e.firstChild?ue.call(e.childNodes):null,l,s?s.__e:e.firstChild,n,o),me(l,e.__k,o),e.__k.props.children=null}p={__e:function(t,e,n,s){for(var l,o,a;e=e.__;)if((l=e.__c)&&(e=l.__v)&&!(1&l.__g)){l.__g|=4;try{if((a=(o=l.constructor)&&o.getDerivedStateFromError)&&l.setState(o.getDerivedStateFromError(t)),l.componentDidCatch&&(l.componentDidCatch(t,s||{}),a=1),a&&8&l.__g)return void(l.__g|=2)}catch(i){t=i}}throw U=0,t}},le=0,ze=function(t){return t!=null&&t.constructor===D},O.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=$({},this.state)),typeof t=="function"&&(t=t($({},n),this.props)),t&&($(n,t),this.__v&&(e&&this.__k.push(e),ie(this)))},O.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),ie(this))},O.prototype.render=A,E=[],U=0,ce=function(t,e){return t.__v.__b-e.__v.__b},R=Symbol(),_e=/(PointerCapture)$|Capture$/i,K=0,G={},Pe=0;var ye=document.getElementById("page"),T=new WeakMap,ee=new Set,H=new WeakMap,Y=!1,I=new MutationObserver(xe);I.observe(ye,{subtree:!0,childList:!0,characterData:!0});p.debounceRendering=t=>queueMicrotask(()=>be(t));function we(t){be(()=>ve(t,ye))}function be(t){if(Y)return t();xe(I.takeRecords()),ee.forEach(Me),ee.clear(),I.takeRecords(),Y=!0;try{t()}finally{Y=!1,Re(I.takeRecords()),I.takeRecords()}}function xe(t){for(let{target:e}of t){let n=e;for(;n&&!(n instanceof Element&&T.has(n));)n=n.parentNode;n&&ee.add(n)}}function Me(t){let e=T.get(t),n=[...t.childNodes],[s,l]=[n.filter(a=>e.includes(a)),e.filter(a=>!n.includes(a))];H.set(t,n.filter(a=>!e.includes(a)));let o=e.filter(a=>s.includes(a)).every((a,i)=>a===s[i]);if(o&&l.every(a=>a instanceof Text&&!a.isConnected))for(let a of l)a.data="";else Se(t);e.reduceRight((a,i)=>o&&s.includes(i)?i:t.insertBefore(i,a),null)}function Re(t){let e=new Set;for(let{type:n,target:s,addedNodes:l}of t)n==="characterData"&&T.set(s,s.data),l.forEach(ke),e.add(n==="characterData"?s.parentNode:s);e.delete(null);for(let n of e)H.has(n)&&Se(n),T.set(n,[...n.childNodes])}function ke(t){T.has(t)||(T.set(t,t instanceof Text?t.data:[...t.childNodes]),t.childNodes.forEach(ke))}function Se(t){for(let e of H.get(t))e.remove();H.delete(t);for(let e of T.get(t))e instanceof Text&&(e.data=T.get(e))}var te="[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]",We=new RegExp(te,"u"),et=new RegExp(`(\\p{L}|${te} )$`,"u"),tt=new RegExp(`^(\\p{L}| ${te})`,"u");function Ce(t){return We.test(t)?`\u2068${t}\u2069`:t}var Ee=JSON.parse(document.getElementById("words").textContent),Oe=/\{(\w+)(?::([^}]+))?\}/;function q(t,e){return Le(t,e).join("")}function Le(t,e){let[n,...s]=Ee.templates[t].split(Oe),l=[n];for(;s.length;){let[o,a,i]=s.splice(0,3),_=e[o];if(_===void 0)throw new Error(`${t} needs ${o}`);a?l.push(Ue(a.split("/"),_),i):l.push(typeof _=="string"?Ce(_):_,i)}return l}function Ue(t,e){let n=t.find(l=>l.startsWith(`${e}=`))?.replace(/^\d+=/,""),s=Ee.grammar.plural_forms[Math.min(e,100+e%100)];return(n??t.filter(l=>!/^\d+=/.test(l))[s]??t.at(-1)).replaceAll("#",e)}var Fe=Symbol.for("pv"),Be=0;function k(t,e,n,s,l,o){e||(e={});var a,i,_=e;if("ref"in _&&typeof t!="function")for(i in _={},e)i=="ref"?a=e[i]:_[i]=e[i];var m={type:t,props:_,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Fe,__v:--Be,__i:-1,__u:0};return(l||o)&&(m.__source=l,m.__self=o),p.vnode&&p.vnode(m),m}function Te({id:t}){return k("span",{class:"art","data-art":t,"aria-hidden":"true"})}function He({reason:t}){return k("main",{class:"centred",children:[k(Te,{id:"back"}),k("h1",{children:q("shut.title")}),k("p",{children:t}),k("button",{type:"button",onClick:()=>location.reload(),children:q("shut.again")})]})}we(k(He,{reason:document.getElementById("page").dataset.reason}));
/*! preact
The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! eventsource-parser
MIT License

Copyright (c) 2026 Espen Hovlandsdal <espen@hovlandsdal.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! fflate
MIT License

Copyright (c) 2026 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.*/
/*! @noble/ciphers
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)
Copyright (c) 2016 Thomas Pornin <pornin@bolet.org>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
/*! @noble/curves
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
/*! @noble/hashes
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
